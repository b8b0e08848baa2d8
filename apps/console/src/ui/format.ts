const UNITS = [
  [86_400_000, "d"],
  [3_600_000, "h"],
  [60_000, "min"],
] as const;

export function duration(ms: number): string {
  const unit = UNITS.find(([size]) => ms >= size);
  if (unit) return `${Math.round(ms / unit[0])} ${unit[1]}`;
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function relative(at: string): string {
  const ms = Date.now() - Date.parse(at);
  if (Math.abs(ms) < 60_000) return ms > -5000 ? "just now" : "within a minute";
  return ms > 0 ? `${duration(ms)} ago` : `in ${duration(-ms)}`;
}

export function count(value: number): string {
  return value.toLocaleString("en-US");
}

export function plural(value: number, noun: string): string {
  return `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
}

export function dollars(value: number): string {
  const digits = value > 0 && value < 0.1 ? 4 : 2;
  return value.toLocaleString("en-US", {
    style: "currency",
    currency: "USD",
    maximumFractionDigits: digits,
  });
}

/** `refund_order` as "Refund order". */
export function words(name: string): string {
  const spaced = name.replace(/([a-z])([A-Z])/g, "$1 $2").replace(/[_.-]+/g, " ");
  return spaced.charAt(0).toUpperCase() + spaced.slice(1).toLowerCase();
}

export function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toISOString();
}
