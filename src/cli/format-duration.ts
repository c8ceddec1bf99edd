/** A time as people say it: `0.4s`, `12s`, `3m 05s`, `2h 10m`. */
export function formatDuration(seconds: number): string {
  if (seconds < 9.95) return `${seconds.toFixed(1)}s`;
  const whole = Math.round(seconds);
  if (whole < 60) return `${whole}s`;
  const padded = (part: number): string => String(part % 60).padStart(2, "0");
  if (whole < 3600) return `${Math.floor(whole / 60)}m ${padded(whole)}s`;
  return `${Math.floor(whole / 3600)}h ${padded(Math.floor(whole / 60))}m`;
}
