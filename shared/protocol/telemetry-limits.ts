export const MAX_FPS = 1000;
/** In one report. */
export const MAX_ERRORS = 5;
/** Places in one error's stack. */
export const MAX_STACK = 5;
/** An error's class, such as `TypeError`. */
export const ERROR_KIND = /^[A-Za-z]{1,40}$/;
/** A script, a line and a column, such as `index-a1b2.js:3:140`. */
export const CODE_PLACE = /^[\w.-]{1,80}\.js:\d{1,7}:\d{1,7}$/;
