export { checkPlot, plotSweep } from './sweep-plot.js';
export type { PlotOptions } from './view.js';
