// What a choice will probably do to the table, shown before the server has answered. Its frame then decides.

/** @import { Face, Felt, Frame, Hand, Held } from "./types.js" */
import { keysOf } from "./cards.js";

/**
 * @typedef {{ kind: "lay", key: string, onto?: Face }} Lay
 * @typedef {{ kind: "pick", key: string, picked: boolean, isOnly: boolean }} Pick
 * @typedef {{ kind: "press", id: string, bet?: string }} Press
 * @typedef {Lay | Pick | Press} Guess
 */

/**
 * A tap only lifts a card that is picked ahead, is one of several, or will be asked about.
 * @param {Hand} hand
 * @param {Held} card
 * @param {string} key
 * @param {Face} [onto]
 * @returns {Guess | undefined}
 */
export function guessFor(hand, card, key, onto) {
  if (card.ahead || card.lasts === "hand")
    return { kind: "pick", key, picked: !card.picked, isOnly: Boolean(card.ahead) };
  if (!card.playable) return undefined;
  const isAskedAbout = card.joker || (hand.confirms_moves && !card.picked);
  return isAskedAbout ? { kind: "pick", key, picked: true, isOnly: true } : { kind: "lay", key, onto };
}

/**
 * @param {Frame} frame
 * @param {Guess} guess
 * @returns {Frame}
 */
export function foresee(frame, guess) {
  const { hand, seat, felt } = frame;
  if (!hand || seat === null) return frame;
  if (guess.kind === "press")
    return guess.bet ? { ...frame, felt: withChair(felt, seat, { bet: guess.bet }) } : frame;
  const card = hand.cards[keysOf(hand.cards).indexOf(guess.key)];
  if (!card) return frame;
  if (guess.kind === "pick") {
    const isPicked = (/** @type {Held} */ each) =>
      each === card ? guess.picked : each.picked && !guess.isOnly;
    return {
      ...frame,
      hand: { ...hand, cards: hand.cards.map((each) => ({ ...each, picked: isPicked(each) })) },
    };
  }
  const face = { card: card.card, tag: card.tag };
  const cards = hand.cards.filter((each) => each !== card);
  if (felt.defender !== null)
    return { ...frame, felt: onHeaps(felt, seat, face, guess.onto), hand: { ...hand, cards } };
  const rest = { cards: cards.map((each) => ({ ...each, playable: false })), is_awaited: false };
  return { ...frame, felt: withChair(felt, seat, { cards: [face] }), hand: { ...hand, ...rest } };
}

/**
 * A defender's card that might cover one of several waits before their seat.
 * @param {Felt} felt
 * @param {number} seat
 * @param {Face} face
 * @param {Face} [onto]
 */
function onHeaps(felt, seat, face, onto) {
  const { centre } = felt;
  if (seat !== felt.defender) {
    const heap = Math.max(0, ...centre.map((each) => each.heap ?? 0)) + 1;
    return { ...felt, centre: [...centre, { ...face, heap, lit: true }] };
  }
  const open = centre.filter(({ cover }) => cover && (!onto || cover === onto.cover));
  if (open.length !== 1) return withChair(felt, seat, { cards: [...felt.chairs[seat].cards, face] });
  const { card, heap } = open[0];
  return {
    ...felt,
    centre: centre.flatMap((each) =>
      each === open[0]
        ? [
            { card, heap },
            { ...face, heap },
          ]
        : [each],
    ),
  };
}

/**
 * @param {Felt} felt
 * @param {number} seat
 * @param {Partial<import("./types.js").Chair>} change
 */
function withChair(felt, seat, change) {
  return { ...felt, chairs: felt.chairs.map((chair, at) => (at === seat ? { ...chair, ...change } : chair)) };
}
