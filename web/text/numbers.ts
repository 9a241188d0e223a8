/** For whole numbers. `Intl` would add 20 ms to the page's start, to load its tables. */
export const formatNumber = (number: number) => String(number).replace(/\B(?=(\d{3})+$)/g, ",");

export const plural = (count: number, noun: string) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
