import { getScrollOffset, inBrowser } from 'vitepress';
import { defineComponent, h, onBeforeUnmount, onMounted, ref } from 'vue';

const READER_MOVES = ['wheel', 'pointerdown', 'keydown', 'resize'];

// An entry of the history keeps its place through a reload, by when the reader may have moved on.
let hasUsedHistory = false;
if (inBrowser) addEventListener('popstate', () => (hasUsedHistory = true));

/** How far down the reader should be: where they were, after Back, or else at the heading that the address names. */
function placeOfArrival(): number | undefined {
  const { scrollPosition } = (history.state ?? {}) as { scrollPosition?: number };
  if (scrollPosition) return hasUsedHistory ? scrollPosition : undefined;
  const heading = Array.from(document.querySelectorAll('.vp-doc [id]')).find(
    ({ id }) => `#${encodeURI(id)}` === location.hash,
  );
  if (!heading) return undefined;
  return (
    scrollY + heading.getBoundingClientRect().top + parseFloat(getComputedStyle(heading).paddingTop) - getScrollOffset()
  );
}

/**
 * Holds a live figure, which loads after its page. The style sheet reserves about the room that it will take. Its exact
 * height is known only once it is drawn, so until the reader moves, they are kept at the place where they arrived.
 */
export const FigureRoom = defineComponent((_, { slots }) => {
  const room = ref<HTMLElement>();
  const mounted = ref(false);
  const arrival = new AbortController();
  onBeforeUnmount(() => arrival.abort());
  onMounted(() => {
    // A figure needs workers, so it is left out when pages are rendered ahead of time.
    mounted.value = true;
    if (!room.value) return;
    const observer = new ResizeObserver(() => {
      const top = placeOfArrival();
      if (top !== undefined) scrollTo({ top });
    });
    observer.observe(room.value);
    arrival.signal.addEventListener('abort', () => observer.disconnect());
    for (const move of READER_MOVES) addEventListener(move, () => arrival.abort(), arrival);
  });
  return () => h('div', { class: 'figure-room', ref: room }, mounted.value ? slots.default?.() : undefined);
});
