declare module "jstat" {
  const jStat: {
    /** The p-value of a t statistic from a sample of this size. */
    ttest(statistic: number, size: number, sides: 1 | 2): number;
  };
  export default jStat;
}
