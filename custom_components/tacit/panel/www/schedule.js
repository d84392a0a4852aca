import { badge, empty, field, h, icon, iconButton } from "./dom.js";
import { pagedList } from "./list.js";

const ICONS = { command: "clock-outline", alarm: "alarm", reminder: "bell-outline", rule: "repeat" };

/** Coming up: commands, alarms, reminders and rules. */
export function scheduleView(app) {
  const { t } = app;

  const draw = ({ jobs }) => (jobs.length ? h("ul.card", {}, jobs.map(row)) : empty("calendar-clock", t("no_jobs")));

  function row(job) {
    const pause = () => app.attempt(() => app.call("schedule/pause", { job: job.id, paused: !job.is_paused }));
    const [symbol, key] = job.is_paused ? ["play", "resume"] : ["pause", "pause"];
    return h(
      "li.row",
      {},
      icon(ICONS[job.kind]),
      h(
        "div.text",
        {},
        h("span", {}, job.step),
        h("small", {}, job.when, job.is_paused && badge(t("paused"), "warn")),
        job.then.map((ending) => h("small", {}, ending)),
      ),
      job.can_change && [
        job.can_pause && iconButton(symbol, t(key), job.step, pause),
        job.can_move && iconButton("clock-edit-outline", t("move"), job.step, () => move(job)),
        iconButton("close", t("cancel"), job.step, () => cancel(job)),
      ],
    );
  }

  const cancel = (job) =>
    app.attempt(async () => {
      await app.call("schedule/cancel", { job: job.id });
      app.toast(t("cancelled"), () => app.call("schedule/restore", { job: job.id }));
    });

  function move(job) {
    const [content, read] = job.days ? recurring(job) : once(job);
    app.form(t("move"), [h("p", {}, job.step), content], () => app.call("schedule/move", { job: job.id, ...read() }));
  }

  const zone = () => t("zone", { zone: app.hass.config.time_zone });

  function once(job) {
    const due = h("input", { type: "datetime-local", required: true, value: job.due });
    return [field(t("time"), due, zone()), () => ({ due: due.value })];
  }

  function recurring(job) {
    const time = h("input", { type: "time", required: true, value: job.time });
    const boxes = [...Array(7).keys()].map((day) => h("input", { type: "checkbox", checked: job.days.includes(day) }));
    // 1 January 2024 was a Monday.
    const name = (day) => new Date(2024, 0, 1 + day).toLocaleDateString(app.language, { weekday: "short" });
    const week = h("div.chips", {}, boxes.map((box, day) => h("label.chip", {}, box, name(day))));
    const read = () => {
      const days = boxes.flatMap((box, day) => (box.checked ? [day] : []));
      if (!days.length) throw new Error(t("no_days"));
      return time.value === job.time ? { days } : { days, time: time.value }; // a sunset stays one
    };
    return [[field(t("time"), time, zone()), week], read];
  }

  return pagedList(app, { command: "schedule/list", draw });
}
