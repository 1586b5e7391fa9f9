import type { Between, Prediction } from './stage.ts';

/**
 * One coordinate of something predicted, with the server's corrections eased in.
 *
 * @param snapPast a correction larger than this is a jump, such as a new serve, and shows at once
 * @example const y = smoothed(frame.predicted, (moment) => paddleY(moment, seat), COURT_HEIGHT / 2);
 */
export function smoothed<View>(
  prediction: Prediction<View>,
  measure: (moment: Between<View>) => number,
  snapPast = Infinity,
): number {
  return prediction.corrections.reduce((value, { before, after, weight }) => {
    const error = measure(before) - measure(after);
    return Math.abs(error) > snapPast ? value : value + error * weight;
  }, measure(prediction));
}
