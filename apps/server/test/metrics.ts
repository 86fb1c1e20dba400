export const metricsOf = async (url) => (await fetch(`${url}/metrics`)).text();

/** The value of one series, named with its labels. */
export async function metricOf(url, series) {
  const line = (await metricsOf(url)).split('\n').find((each) => each.startsWith(`${series} `));
  return Number(line?.split(' ').at(-1));
}
