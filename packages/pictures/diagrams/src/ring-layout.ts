import { widthOf } from '@ringleader/lettering';
import { LEAST_TEXT } from './pill.js';
import { arrowhead, type Content, type Point } from './svg.js';

const MOST_LABELLED = 48;
const USUAL_PROCESS_RADIUS = 23;
/** The part of a process's radius that its label may span. */
const LABEL_SPAN = 1.75;
/** A process's radius as a part of a link's length: as a rule, and where its label needs more. */
const [USUAL_SHARE, MOST_SHARE] = [0.33, 0.47];
/** In pixels, the length between two processes that the shortest pill needs, and an arrowhead. */
const LEAST_LINK = { forText: 36, forArrowhead: 13 };

/**
 * Where things go in a picture of the ring, whose centre is the origin. A place is a position on the ring, counted in
 * processes, clockwise from the top.
 */
export class RingLayout {
  readonly radius: number;
  /** The length of a link. */
  readonly gap: number;
  readonly processRadius: number;
  readonly showsLabels: boolean;
  readonly showsTokenText: boolean;
  readonly showsArrowheads: boolean;

  constructor(
    readonly places: number,
    readonly twoWay: boolean,
    /** The width of the widest label, in ems. The ring grows to hold it, as labels that were cut might look alike. */
    labelEms: number,
    /** How far from the centre the processes may reach. Labels that do not fit in that are left out. */
    room = Infinity,
  ) {
    const angle = (2 * Math.PI) / places;
    const needed = Math.max(7.5, (LEAST_TEXT * labelEms) / LABEL_SPAN);
    this.showsLabels = places <= MOST_LABELLED && needed <= MOST_SHARE * angle * (room - needed);
    const leastProcessRadius = this.showsLabels ? needed : 0;
    const usual = Math.min(250, Math.max(twoWay ? 136 : 124, 7.6 * places));
    const wanted = Math.max(
      usual * Math.max(1, leastProcessRadius / USUAL_PROCESS_RADIUS),
      leastProcessRadius / (USUAL_SHARE * angle),
    );
    const share = this.showsLabels ? USUAL_SHARE : 0.38;
    // On a ring that has had to shrink, the messages need the room more than the processes do.
    const largestAt = (radius: number): number =>
      radius < wanted ? Math.min(radius / 5, Math.max(14, 0.18 * angle * radius)) : USUAL_PROCESS_RADIUS;
    const processRadiusAt = (radius: number): number =>
      Math.max(leastProcessRadius, Math.min(USUAL_PROCESS_RADIUS, largestAt(radius), share * angle * radius));
    this.radius = Math.min(wanted, room - processRadiusAt(Math.min(wanted, room - leastProcessRadius)));
    this.gap = angle * this.radius;
    this.processRadius = processRadiusAt(this.radius);
    this.showsTokenText = this.gap - 2 * this.processRadius >= LEAST_LINK.forText;
    this.showsArrowheads = this.gap - 2 * this.processRadius > LEAST_LINK.forArrowhead;
  }

  labelSize(label: string): number {
    return Math.min(
      Math.max(LEAST_TEXT, 0.9 * Math.min(this.processRadius, USUAL_PROCESS_RADIUS)),
      (LABEL_SPAN * this.processRadius) / widthOf(label, { size: 1, bold: true }),
    );
  }

  angleOf(place: number): number {
    return (2 * Math.PI * place) / this.places;
  }

  pointAt(place: number, outwards = 0): Point {
    const [angle, radius] = [this.angleOf(place), this.radius + outwards];
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  }

  /** An arrowhead where a link comes in to the process at that place, if there is room for one. */
  arrowheadInto(place: number, direction: 1 | -1, colour: string): Content {
    const tip = place - (direction * (this.processRadius + 2)) / this.gap;
    const angle = this.angleOf(tip - (4 * direction) / this.gap) + (direction < 0 ? Math.PI : 0);
    return this.showsArrowheads && arrowhead(this.pointAt(tip), angle, this.gap > 60 ? 9 : 6, colour);
  }
}
