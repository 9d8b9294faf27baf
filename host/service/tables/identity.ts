export const PEOPLES_ICONS = ["sun", "moon", "star", "heart", "leaf", "drop", "bolt", "crown"] as const;

export type Icon = (typeof PEOPLES_ICONS)[number] | "computer";

export const MAX_NAME_LENGTH = 30;
