interface Modules {
  preview: {
    /** The pointer or the focus has reached a rule's link. */
    notice(link: HTMLAnchorElement): void;
    /** A finger has tapped a rule's link, which has not been followed. */
    tap(link: HTMLAnchorElement): Promise<void>;
  };
}
