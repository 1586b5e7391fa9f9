import { randomInt } from 'node:crypto';
import { at } from '#shared/kit/at';

const wordsIn = (text: string): string[] => text.trim().split(/\s+/);
const anyOf = (words: string[]): string => at(words, randomInt(words.length));

/** 256, so each is 8 bits. */
export const CARD_WORDS = wordsIn(`
acorn actor album anchor ankle apple apron arrow atlas attic autumn badge bagel baker bamboo
banjo barn basket beach bell bench berry bike bird blanket boat book boot bottle bowl branch
brick bridge brush bubble bucket butter button cabin cactus cake camel camera camp candle canoe
carpet carrot castle cave chair chalk cheese cherry chess circle city cliff clock cloud clover
coat cocoa coin comet compass cookie copper coral corn cotton crab crayon crown cube daisy dance
desk dinner doctor dolphin door dragon dream drum duck eagle earth echo elbow engine farm
feather fence ferry field film fish flag flute forest fork fossil fox frog fruit garden garlic
gate giant glass globe glove goat gold grape grass guitar hammer harp hat helmet hill honey
horse hotel house igloo island jacket jam jelly jigsaw juice jungle kettle kitchen kite kitten
koala ladder lake lamp leaf lemon letter lion lizard magnet mango map marble meadow melon milk
mirror mitten moon moss motor mouse muffin music nest noodle north ocean olive onion opera
orange orbit oven owl paint panda paper park parrot pasta pebble pencil penguin pepper piano
picnic pillow pilot pirate pizza planet plum pocket pond pony potato pumpkin puppy puzzle queen
rabbit radio rainbow ribbon rice river robin robot rocket roof rope ruby salad sand scarf school
shadow sheep shell ship silver sister sky snail snow sock sofa soup spider spoon spring stamp
star stone storm sugar summer swan table taxi tennis tent ticket tiger toast tomato tower train
tree trumpet tulip tunnel turtle valley violin zebra
`);
const WORDS_PER_CARD = 5;

const QUALITIES = wordsIn(`
Agile Amber Bold Brave Bright Calm Cheery Clever Cosmic Curious Daring Eager Epic Gentle Glad
Golden Happy Jolly Keen Kind Lively Loyal Lucky Lunar Merry Mighty Nimble Noble Plucky Polar
Quick Rapid Royal Smart Snowy Solar Speedy Starry Sunny Swift
`);
const ANIMALS = wordsIn(`
Alpaca Badger Bison Cheetah Condor Coyote Crane Dingo Dolphin Eagle Falcon Finch Gazelle Gecko
Heron Ibex Iguana Jaguar Kestrel Kiwi Koala Lemur Leopard Llama Lynx Marmot Ocelot Orca Osprey
Otter Panda Pelican Penguin Puffin Puma Raven Robin Tiger Toucan Zebra
`);

export function newCard(): string {
  return Array.from({ length: WORDS_PER_CARD }, () => anyOf(CARD_WORDS)).join('-');
}

/** A card as it is stored, from its words in any case and with anything between them. */
export function tidyCard(typed: string): string {
  return (
    typed
      .normalize('NFKC')
      .toLowerCase()
      .match(/[a-z]+/g)
      ?.join('-') ?? ''
  );
}

/** @param clashes how many were taken already. After a few, a number makes room. */
export function friendlyName(clashes: number): string {
  return `${anyOf(QUALITIES)} ${anyOf(ANIMALS)}${clashes < 3 ? '' : ` ${randomInt(2, clashes ** 3)}`}`;
}
