import {
  englishDataset,
  englishRecommendedTransformers,
  RegExpMatcher,
  TextCensor,
  asteriskCensorStrategy,
} from 'obscenity';

export interface ProfanityFilter {
  /** The text with each profane word replaced by asterisks. */
  mask(text: string): string;
  isProfane(text: string): boolean;
}

export function loadProfanityFilter(): Promise<ProfanityFilter> {
  const matcher = new RegExpMatcher({
    ...englishDataset.build(),
    ...englishRecommendedTransformers,
  });
  const censor = new TextCensor().setStrategy(asteriskCensorStrategy());
  return Promise.resolve({
    mask: (text) => censor.applyTo(text, matcher.getAllMatches(text)),
    isProfane: (text) => matcher.hasMatch(text),
  });
}
