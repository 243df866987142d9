export { checkPlot, plotSweep } from './sweep-plot.js';
export type { PlotOptions } from './view.js';
export { plotWorst, type WorstPlotOptions } from './worst-plot.js';
