export const formatNumber: (number: number) => string = new Intl.NumberFormat("en").format;

export const plural = (count: number, noun: string) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
