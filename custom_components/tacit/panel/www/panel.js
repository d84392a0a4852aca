import { App } from "./app.js";
import { devicesView } from "./devices.js";
import { fill, h, icon } from "./dom.js";
import { lessonsView } from "./lessons.js";
import { scheduleView } from "./schedule.js";
import { trialView } from "./trial.js";
import { turnsView } from "./turns.js";

// A live view is drawn again after each turn and each change to the schedule.
const TABS = {
  try: { icon: "flask-outline", view: trialView },
  lessons: { icon: "school-outline", view: lessonsView, isLive: true },
  schedule: { icon: "calendar-clock", view: scheduleView, isLive: true },
  devices: { icon: "devices", view: devicesView },
  turns: { icon: "history", view: turnsView, isLive: true },
};
const SETTLING_MS = 300;

/** The frame: a toolbar, the tabs, and the view that the address names. */
class TacitPanel extends HTMLElement {
  #hass;
  #app;
  #language;
  #tab = "try";
  #views = {};
  #subscription;
  #timer;
  #menu = h("ha-menu-button");
  #tabs = h("nav");
  #main = h("main");

  constructor() {
    super();
    this.attachShadow({ mode: "open" });
  }

  get hass() {
    return this.#hass;
  }

  set hass(hass) {
    this.#hass = this.#menu.hass = hass;
    this.style.colorScheme = hass.themes.darkMode ? "dark" : "light";
    if (App.languageOf(hass) !== this.#language) this.#start(App.languageOf(hass));
    this.#subscribe();
  }

  set narrow(narrow) {
    this.#menu.narrow = narrow;
    this.toggleAttribute("narrow", narrow);
  }

  set route({ path }) {
    const tab = Object.keys(TABS).find((own) => path === `/${own}`) ?? "try";
    if (tab === this.#tab) return;
    this.#tab = tab;
    if (this.#app) this.#show();
  }

  connectedCallback() {
    this.#subscribe();
  }

  disconnectedCallback() {
    clearTimeout(this.#timer);
    this.#subscription?.then((stop) => stop());
    this.#timer = this.#subscription = undefined;
  }

  refresh() {
    this.#views[this.#tab]?.refresh();
  }

  #subscribe() {
    if (this.#subscription || !this.#hass || !this.isConnected) return;
    const changed = () => {
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        if (TABS[this.#tab].isLive) this.refresh();
      }, SETTLING_MS);
    };
    this.#subscription = this.#hass.connection.subscribeMessage(changed, { type: "tacit/subscribe" });
  }

  async #start(language) {
    this.#language = language;
    const style = h("link", { rel: "stylesheet", href: new URL("style.css", import.meta.url) });
    const styled = new Promise((resolve) => (style.onload = resolve));
    fill(this.shadowRoot, style);
    const [app] = await Promise.all([App.load(this, language), styled]);
    if (language !== this.#language) return;
    this.#app = app;
    this.#views = {};
    const header = h("header", {}, this.#menu, h("h1", {}, this.panel.title));
    this.shadowRoot.append(header, this.#tabs, this.#main, app.toastElement);
    this.#show();
  }

  #show() {
    const link = ([key, tab]) =>
      h(
        "a",
        { href: `/tacit/${key}`, "aria-current": key === this.#tab && "page" },
        icon(tab.icon),
        h("span", {}, this.#app.t(`tab_${key}`)),
      );
    fill(this.#tabs, Object.entries(TABS).map(link));
    this.#views[this.#tab] ??= TABS[this.#tab].view(this.#app);
    fill(this.#main, this.#views[this.#tab].element);
    this.refresh();
  }
}

// After an update, a page that stayed open loads this module from the new release's address.
if (!customElements.get("tacit-panel")) customElements.define("tacit-panel", TacitPanel);
