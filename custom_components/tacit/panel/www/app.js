import { button, fill, h } from "./dom.js";

const LANGUAGES = ["de", "en", "es", "fr", "it", "nl"];
const TOAST_MS = 10_000;

/** What every view needs: words, commands, forms and messages. */
export class App {
  #panel;
  #words;
  #toastTimer;
  toastElement = h("div.toast", { role: "status" });

  static languageOf(hass) {
    const language = hass.language.split("-")[0];
    return LANGUAGES.includes(language) ? language : "en";
  }

  static async load(panel, language) {
    const response = await fetch(new URL(`words/${language}.json`, import.meta.url));
    return new App(panel, language, await response.json());
  }

  constructor(panel, language, words) {
    this.#panel = panel;
    this.#words = words;
    this.language = language;
  }

  get hass() {
    return this.#panel.hass;
  }

  get isAdmin() {
    return this.hass.user.is_admin;
  }

  /** Return the areas as a menu's options. */
  get areas() {
    const areas = Object.values(this.hass.areas).map((area) => [area.area_id, area.name]);
    return areas.sort((a, b) => a[1].localeCompare(b[1], this.language));
  }

  t = (key, values = {}) => this.#words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

  number = (value, digits = 0) =>
    value.toLocaleString(this.language, { minimumFractionDigits: digits, maximumFractionDigits: digits });

  /** Return a moment, in the time zone and the clock of the user's profile. */
  time(iso) {
    const { locale, config } = this.hass;
    return new Date(iso).toLocaleString(locale.language, {
      dateStyle: "medium",
      timeStyle: "short",
      timeZone: locale.time_zone === "server" ? config.time_zone : undefined,
      hourCycle: { 12: "h12", 24: "h23" }[locale.time_format],
    });
  }

  call = (name, fields = {}) =>
    this.hass.callWS({ type: `tacit/${name}`, language: this.language, ...fields });

  reason = (error) => error.message || this.t("offline");

  /** Run something that a button does, and say why if it fails. */
  async attempt(work) {
    try {
      await work();
    } catch (error) {
      this.toast(this.reason(error));
    }
    this.#panel.refresh();
  }

  toast(text, undo) {
    const close = () => fill(this.toastElement);
    const back = () => (close(), this.attempt(undo));
    fill(this.toastElement, h("span", {}, text), undo && button(this.t("undo"), back));
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(close, TOAST_MS);
  }

  /** Show a form. If `submit` fails, the form stays, with what was typed and the reason. */
  form(title, content, submit) {
    const problem = h("p.problem", { role: "alert" });
    const save = h("button.filled", {}, this.t("save"));
    const onsubmit = async (event) => {
      event.preventDefault();
      save.disabled = true;
      try {
        await submit();
        dialog.close();
        this.#panel.refresh();
      } catch (error) {
        fill(problem, this.reason(error));
      }
      save.disabled = false;
    };
    const buttons = h("footer", {}, button(this.t("close"), () => dialog.close()), save);
    const dialog = h(
      "dialog",
      { "aria-label": title, onclose: () => dialog.remove() },
      h("form", { onsubmit }, h("h2", {}, title), content, problem, buttons),
    );
    this.#panel.shadowRoot.append(dialog);
    dialog.showModal();
  }
}
