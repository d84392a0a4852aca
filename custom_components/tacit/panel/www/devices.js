import { badge, button, empty, field, h, select } from "./dom.js";
import { pagedList } from "./list.js";

/** Devices: what each is taken for, and what holds it back. A choice is saved at once. */
export function devicesView(app) {
  const { t } = app;
  const heldBack = h("input", { type: "checkbox", onchange: () => view.refresh() });

  const correct = (device, fields) =>
    app.attempt(async () => {
      await app.call("devices/correct", { entity_id: device.entity_id, ...fields });
      app.toast(t("saved"));
    });

  function draw({ devices, kinds }) {
    const words = { ...kinds, other: t("kind_other"), essential: t("kind_essential") };
    const named = (kind) => words[kind][0].toUpperCase() + words[kind].slice(1);
    const { areas } = app;
    const rows = devices.map((device) => row(device, named, areas));
    return rows.length ? h("ul.card", {}, rows) : empty("devices", t(heldBack.checked ? "no_match" : "no_devices"));
  }

  function row(device, named, areas) {
    const isHidden = device.obstacles.includes("unexposed");
    const expose = button(t("expose"), () => correct(device, { exposed: true }));
    expose.ariaLabel = `${t("expose")}: ${device.name}`;
    return h(
      "li.row.device",
      {},
      h(
        "div.text",
        {},
        h("span", {}, device.name, device.is_sensitive && badge(t("sensitive"), "warn")),
        h("small", {}, device.entity_id),
        device.obstacles.map((obstacle) => h("small.obstacle", {}, t(`held_${obstacle}`))),
      ),
      isHidden ? expose : h("div.choices", {}, choices(device, named, areas)),
    );
  }

  /** Return the menus. The first option of each leaves it to Tacit. */
  function choices(device, named, areas) {
    const menu = (key, label, options, value) =>
      field(
        t(label),
        select(options, value, {
          "aria-label": `${t(label)}: ${device.name}`,
          disabled: !(app.isAdmin && device.is_registered) || options.length < 2,
          onchange: ({ target }) => correct(device, { [key]: target.value || null }),
        }),
      );
    const area = areas.find(([, name]) => name === device.area)?.[0];
    const noArea = device.room && !area ? t("guess", { it: device.room }) : t("no_area");
    const room = menu("area_id", "room", [["", noArea], ...areas], area);
    if (!device.kind) return [h("div"), room];
    const kinds = device.kinds.map((kind) => [kind, named(kind)]).sort((a, b) => a[1].localeCompare(b[1]));
    const guess = device.is_corrected ? t("automatic") : t("guess", { it: named(device.kind) });
    const labels = [["", t("automatic")], ["sensitive", t("sensitive")], ["harmless", t("harmless")]];
    return [
      menu("kind", "kind", kinds[1] ? [["", guess], ...kinds] : [["", named(device.kind)]], device.is_corrected && kinds[1] ? device.kind : ""),
      room,
      menu("label", "safety", labels, device.label),
    ];
  }

  const view = pagedList(app, {
    command: "devices/list",
    draw,
    tools: [h("label.chip", {}, heldBack, t("only_held_back"))],
    filters: () => ({ held_back: heldBack.checked }),
  });
  return view;
}
