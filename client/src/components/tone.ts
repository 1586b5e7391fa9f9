/** One of the theme's colours, by the name of its CSS variable. */
export type Tone = 'primary' | 'secondary' | 'accent' | 'danger' | 'muted';
