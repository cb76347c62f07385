// The English of the board's moments, and of the marks that they put on players.

export const MOMENT = {
  accused: "accused",
  accuses: "accuses",
  seconds: "seconds",
  votes: { yes: "Yes", no: "No", none: "no vote" },
  pointsAt: "points at",
  // Each follows a count of players, not of votes: one player's vote may count twice.
  counted: { yes: "said Yes", no: "said No", none: "gave no vote" },
  pointedAt: "pointed at",
};
