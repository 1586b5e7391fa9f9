// Lengths are whole units, measured from the court's centre with y down. Speeds are units a tick.

/** Fine enough for smooth angles, and coarse enough for every position to fit 16 bits. */
export const UNITS_PER_PIXEL = 40;
export const TICKS_PER_SECOND = 20;

export const pixels = (count: number): number => count * UNITS_PER_PIXEL;
const pixelsPerSecond = (count: number): number => pixels(count) / TICKS_PER_SECOND;

export const COURT_WIDTH = pixels(1280);
export const COURT_HEIGHT = pixels(720);
export const BALL_SIZE = pixels(16);
export const PADDLE_WIDTH = pixels(24);
export const PADDLE_HEIGHT = pixels(128);
/** From the net to a paddle's centre. */
export const PADDLE_X = pixels(596);

export const PADDLE_SPEED = pixelsPerSecond(400);
export const SERVE_SPEED = pixelsPerSecond(300);
export const TOP_SPEED = pixelsPerSecond(1500);
export const HITS_PER_SPEED_UP = 5;
const SERVE_PAUSE_SECONDS = 1;
export const SERVE_PAUSE_TICKS = SERVE_PAUSE_SECONDS * TICKS_PER_SECOND;

// Where the ball's centre is when the ball touches something.

export const WALL_Y = (COURT_HEIGHT - BALL_SIZE) / 2;
export const FACE_X = PADDLE_X - (PADDLE_WIDTH + BALL_SIZE) / 2;
export const BACK_X = PADDLE_X + (PADDLE_WIDTH + BALL_SIZE) / 2;
/** The ball has wholly left the court. */
export const GOAL_X = (COURT_WIDTH + BALL_SIZE) / 2;
/** From a paddle's centre to the ball at one of its ends. */
export const REACH = (PADDLE_HEIGHT + BALL_SIZE) / 2;

/**
 * A paddle stops one ball short of the wall, so it cannot crush the ball. From there its face still
 * meets a ball that runs along the wall.
 */
export const PADDLE_LIMIT = WALL_Y - REACH;

/** The sign of x on a seat's half: seat 0 plays on the left. */
export const sideOf = (seat: number): number => (seat === 0 ? -1 : 1);
/** The seat whose half lies in this direction along x. */
export const seatToward = (direction: number): number => (direction < 0 ? 0 : 1);
export const opponentOf = (seat: number): number => 1 - seat;
