// Records a release, and downloads the players' edition.
"use strict";
rulebinderEditor.openPublishing = () => {
  const { el } = rulebinder;
  const { ask, button, tr } = rulebinderEditor;
  const dialog = rulebinderEditor.openDialog(tr("Publish"));
  const title = el("input", { id: "rb-editor-release", class: "rb-input", placeholder: tr("Game night 12") });
  const questions = el("div");
  const status = el("p", { role: "status" });

  /** @param {{key: string, name: string, html: string}} question */
  function questionBox({ key, name, html }) {
    const both = el("div", { class: "md-typeset rb-changes" });
    // The server has escaped every word in it.
    both.innerHTML = html;
    const box = el("input", { type: "checkbox", value: key });
    return el(
      "div",
      { class: "rb-editor-question" },
      el("label", {}, box, tr("Players may see the old wording of {name}", { name })),
      both,
    );
  }

  async function record() {
    const agreed = [...questions.querySelectorAll("input")].filter((box) => box.checked).map((box) => box.value);
    const answer = await ask("release", { title: title.value, ...(questions.hasChildNodes() && { agreed }) });
    dialog.showMistakes(answer.mistakes ?? []);
    if (answer.url) rulebinderEditor.arrive(answer.url, tr("The release {name} was recorded.", { name: answer.name }));
    if (!answer.questions) return;
    const words = tr(
      "This binder has secrets. Tick each rule whose old wording gives none away, and then record again.",
    );
    questions.replaceChildren(el("p", { class: "rb-editor-note" }, words), ...answer.questions.map(questionBox));
  }

  /** @param {string} format */
  async function download(format) {
    status.textContent = tr("The file is being made…");
    const { mistakes = [], fileName, file } = await ask("download", { format });
    dialog.showMistakes(mistakes);
    status.textContent = file ? tr("{name} is ready.", { name: fileName }) : "";
    if (!file) return;
    const link = el("a", { href: URL.createObjectURL(file), download: fileName });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** A button that cannot be pressed again while it works. @type {(words: string, work: () => Promise<void>) => HTMLElement} */
  function slowButton(words, work) {
    const made = button(words, async () => {
      made.disabled = true;
      await work().finally(() => (made.disabled = false));
    });
    return made;
  }

  const fields = el(
    "div",
    { class: "rb-editor-fields" },
    el("h3", {}, tr("Tell players what changed")),
    el("p", {}, tr("A release lists the changes since the last one on the Updates page, and keeps old links working.")),
    el("div", { class: "rb-editor-field" }, el("label", { for: title.id }, tr("Title of the release")), title),
    questions,
    slowButton(tr("Record release"), record),
    el("h3", {}, tr("Give them the rules")),
    el("p", {}, tr("Each download is the players' edition, with no secrets.")),
    el(
      "div",
      { class: "rb-editor-tools" },
      slowButton(tr("Download the zip"), () => download("zip")),
      slowButton(tr("Download the single file"), () => download("html")),
      slowButton(tr("Download the PDF"), () => download("pdf")),
    ),
    status,
  );
  dialog.body.append(fields);
};
