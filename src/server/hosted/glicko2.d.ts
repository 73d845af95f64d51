// The package has no types. These are the parts that ratings.ts uses.
declare module 'glicko2' {
  interface Player {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }

  class Glicko2 {
    makePlayer(rating: number, deviation: number, volatility: number): Player;
    /** Each is two players, and the first one's score. */
    updateRatings(games: [Player, Player, number][]): void;
  }

  const glicko2: { Glicko2: typeof Glicko2 };
  export default glicko2;
}
