// A card under a finger. It is played if it is let go over the cloth, or on a card that is to be covered.

/** @import { Lying } from "./cards.js" */
/** @import { Face } from "./types.js" */
import { flag } from "./dom.js";
import { STILL_PIXELS } from "./presses.js";

const THROW_PIXELS = 48;

/**
 * @typedef {object} Drag
 * @property {AbortSignal} signal Ends it with nothing played.
 * @property {() => Lying[]} targets
 * @property {() => void} onMove
 * @property {(onto?: Face) => void} onDrop
 */

/**
 * @param {HTMLElement} node
 * @param {PointerEvent} down
 * @param {Drag} drag
 */
export function follow(node, down, { signal: ending, targets, onMove, onDrop }) {
  const dragging = new AbortController();
  const { signal } = dragging;
  let isDragged = false;
  /** @type {Lying | undefined} */
  let aimed;
  /** @param {Lying} [target] */
  const aim = (target) => {
    if (aimed) flag(aimed.node, { aimed: false });
    if (target) flag(target.node, { aimed: true });
    aimed = target;
  };
  /** @param {PointerEvent} moved */
  const move = ({ x, y, pointerId }) => {
    if (pointerId !== down.pointerId) return;
    isDragged ||= Math.hypot(x - down.x, y - down.y) >= STILL_PIXELS;
    if (!isDragged) return;
    onMove();
    node.style.setProperty("--drag", `${x - down.x}px, ${y - down.y}px`);
    flag(node, { dragged: true });
    aim(nearest(targets(), x, y));
  };
  /** @param {PointerEvent} lifted */
  const drop = ({ type, y, pointerId }) => {
    if (pointerId !== down.pointerId) return;
    dragging.abort();
    if (type === "pointerup" && (aimed || down.y - y > THROW_PIXELS)) onDrop(aimed?.place.face);
    aim();
    node.style.removeProperty("--drag");
    flag(node, { dragged: false });
  };
  ending.addEventListener("abort", () => dragging.abort(), { signal });
  window.addEventListener("pointermove", move, { signal });
  window.addEventListener("pointerup", drop, { signal });
  window.addEventListener("pointercancel", drop, { signal });
}

/**
 * Of those that are within a card's width of the finger.
 * @param {Lying[]} targets
 * @param {number} x
 * @param {number} y
 */
function nearest(targets, x, y) {
  /** @param {Lying} target */
  const distance = ({ node }) => {
    const box = node.getBoundingClientRect();
    return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  };
  const near = targets.filter((each) => distance(each) < each.place.width);
  return near.sort((one, other) => distance(one) - distance(other))[0];
}
