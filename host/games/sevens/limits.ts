// What a player may rely on, whatever the settings. Values, rewards and totals go as far below 0 as above.

export const MAX_VALUE = 20;
export const MAX_REWARD = 50;
export const MAX_TOTAL = 6000;
export const MAX_PLAYERS = 25;
