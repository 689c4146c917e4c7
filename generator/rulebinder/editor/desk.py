"""Does what the browser asks, one request at a time, and remembers how to undo it."""

import threading
from typing import Any, NamedTuple

from rulebinder.authoring.accepting import record_new_bases
from rulebinder.editor import importing, publishing
from rulebinder.editor.forms import describe_form
from rulebinder.editor.plans import EditRequest, Plan, plan_for
from rulebinder.editor.reading import UnsavedReader
from rulebinder.editor.refusals import EditRefused
from rulebinder.editor.trials import Mistake, Trials, planned_entry, preview_of
from rulebinder.editor.workspace import Workspace
from rulebinder.editor.writing.saving import FileChanges, save
from rulebinder.mkdocs_edge.config_file import load_settings
from rulebinder.preview.following import Preview

Answer = dict[str, Any]
_MOST_UNDO_STEPS = 100
_MOST_MISTAKES = 20


class _Step(NamedTuple):
    files: FileChanges
    # What it changed, and the page from which it was made.
    name: str
    url: str
    in_gm_view: bool


class Desk:
    def __init__(self, preview: Preview) -> None:
        self.preview = preview
        self.lock = threading.Lock()
        self._steps: list[_Step] = []
        self._reader = UnsavedReader()
        self._version = ""
        self._workspace: Workspace
        self._trials = Trials(preview.snapshot.loaded.site.settings, self._reader)

    @property
    def last_changed(self) -> str:
        """The name of what Undo would change back."""
        return self._steps[-1].name if self._can_undo else ""

    @property
    def _is_gm_view(self) -> bool:
        return self.preview.snapshot.loaded.site.compendium.gm

    @property
    def _can_undo(self) -> bool:
        """The players' view must neither name nor take back a change that may have been a secret."""
        return bool(self._steps) and (self._is_gm_view or not self._steps[-1].in_gm_view)

    def form(self, request: EditRequest) -> Answer:
        self._read(afresh=True)
        return describe_form(self._workspace, request, self.preview.snapshot.loaded.site.compendium)

    def try_out(self, request: EditRequest) -> Answer:
        """Previews an edit as players will see it, or as the GM will if it is secret."""
        self._read(afresh=False)
        plan = plan_for(self._workspace, request)
        loaded, mistakes = self._trials.run(plan, gm=False)
        if not planned_entry(loaded, plan):
            loaded, more = self._trials.run(plan, gm=True)
            mistakes += more
        elif request.gm and loaded.has_secrets:
            mistakes += self._trials.run(plan, gm=True)[1]
        entry = planned_entry(loaded, plan)
        return {
            **_listed(mistakes),
            "preview": entry and preview_of(loaded, entry),
            "isSecret": loaded.site.settings.gm,
        }

    def save(self, request: EditRequest) -> Answer:
        self._read(afresh=True)
        plan = plan_for(self._workspace, request, self.preview.snapshot.loaded.site.history.latest)
        if mistakes := self._errors(plan):
            return _listed(mistakes)
        self._write(plan.files, plan.name, f"{request.id}.html")
        entry = planned_entry(self.preview.snapshot.loaded, plan)
        if request.action == "show" and entry and entry.secret:
            self.undo()
            raise EditRefused("It stays secret, since its kind, its folder, a tag or another mark says so.")
        url = self._nearest_page(entry.url if entry else f"{plan.ruleset}/{plan.kind}/index.html")
        return {"url": url, "name": plan.name, "isInView": bool(entry)}

    def undo(self) -> Answer:
        if not self._can_undo:
            raise EditRefused("There is nothing to undo in this view.")
        # An undo that is refused must not block the earlier steps for good.
        step = self._steps.pop()
        self._put(step.files.undone())
        return {"url": self._nearest_page(step.url), "name": step.name}

    def take(self, dropped: importing.Dropped, choice: str) -> Answer:
        """Imports a dropped file. `choice` is "update" or "new", for a document that was imported before."""
        self._read(afresh=True)
        workspace, earlier = self._workspace, importing.earlier_import(self._workspace, dropped)
        if earlier and not choice:
            return {"earlier": workspace.rulesets[earlier].title}
        ruleset = earlier if earlier and choice == "update" else workspace.free_name(dropped.path.stem)
        if dropped.is_sheet:
            files = importing.sheet_files(dropped, ruleset)
            if mistakes := self._errors(Plan(files, ruleset, "", "")):
                return _listed(mistakes)
            summary = importing.sheet_summary(dropped)
        else:
            files, summary = importing.document_files(dropped, ruleset, workspace.settings.content)
            self._record_bases()
        self._write(files, str(dropped.path), "index.html")
        return {"url": self._nearest_page(f"{ruleset}/index.html"), "name": str(dropped.path), "summary": summary}

    def release(self, title: str, agreed: list[str] | None) -> Answer:
        """Records a release. If it has questions for the GM and `agreed` is missing, it returns those instead."""
        self._read(afresh=True)
        draft = publishing.release_draft(self._trials.unchanged(gm=False), title)
        if draft.questions and agreed is None:
            return {"questions": publishing.questions_of(draft)}
        self._record_bases()
        self.preview.take_in(publishing.record_release(draft, agreed or ()).parent)
        return {"url": self._nearest_page("updates.html"), "name": draft.release.title}

    def switch_view(self, gm: bool, url: str) -> Answer:
        self.preview.show(gm=gm)
        return {"url": self._nearest_page(url)}

    def _read(self, *, afresh: bool) -> None:
        """Reads the binder's files. Without `afresh`, it does so only if the preview has noticed a change."""
        version = self.preview.snapshot.version
        if afresh or version != self._version:
            settings = load_settings(self.preview.binder)
            self._workspace = Workspace(settings, self._reader)
            self._trials.forget_files(settings)
            self._version = version

    def _errors(self, plan: Plan) -> list[Mistake]:
        """All the new mistakes of both editions, if any of them is an error."""
        loaded, mistakes = self._trials.run(plan, gm=False)
        mistakes += self._trials.run(plan, gm=True)[1] if loaded.has_secrets else []
        return mistakes if any(it.severity == "error" for it in mistakes) else []

    def _record_bases(self) -> None:
        record_new_bases(self._workspace.settings)
        # If the watcher found the record later, it would reload the next page, and take that page's message away.
        self.preview.notice([self.preview.binder])

    def _write(self, files: FileChanges, name: str, url: str) -> None:
        if files.before != files.after:
            self._put(files)
            self._steps = [*self._steps[1 - _MOST_UNDO_STEPS :], _Step(files, name, url, self._is_gm_view)]

    def _put(self, files: FileChanges) -> None:
        settings = self._workspace.settings
        save(files, settings)
        self.preview.take_in(*(settings.content / path for path in files.after))

    def _nearest_page(self, url: str) -> str:
        """That page, or the nearest above it that the edition in view has."""
        folders = url.removesuffix(".html").split("/")
        above = ["/".join([*folders[:end], "index.html"]) for end in range(len(folders), -1, -1)]
        return next((it for it in (url, *above) if self.preview.snapshot.files.get(it) is not None), "index.html")


def _listed(mistakes: list[Mistake]) -> Answer:
    found = sorted(set(mistakes), key=lambda it: (it.severity, it))
    return {"mistakes": [it._asdict() for it in found[:_MOST_MISTAKES]]}
