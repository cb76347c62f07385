// The players, tracks and piles, as far as everybody knows them.

import { h } from "./dom.js";
import { _, apart, listed } from "./gettext.js";
import { avatar, dotted, emblem, fold, icon, labelled, nameOf, paragraph } from "./parts.js";

/** @typedef {{room: Wire.Room, public: Wire.PublicScreen}} Scene */

// A small phone lists fewer players to a row if a name has one.
const LONG_WORD = /\S{9}/;
// Translators: tags on a player. One who "seconds" supports another's accusation.
const PARTS = { accused: _("accused"), accuses: _("accuses"), seconds: _("seconds") };
const VOTES = { yes: _("Yes"), no: _("No"), none: _("no vote") };
/** @type {Record<number, string>} How long a seat has for a turn, by the percent. */
export const TIMES = { 100: _("Usual time"), 150: _("1½ × time"), 200: _("2 × time"), 300: _("3 × time") };

/**
 * While seats can be changed, the last game's places are nobody's.
 * @param {Scene} scene
 * @param {number} seat
 */
function placeOf({ room, public: { table } }, seat) {
  return room.seating && !table.over ? undefined : table.places[seat - 1];
}

/**
 * The moment to show. The night and the ending show none.
 * @param {Scene} scene
 */
export function momentOf({ room, public: { night, table } }) {
  return night || table.over || room.seating ? null : table.moment;
}

/**
 * A player's face, or their card once it is shown, with their seat's number.
 * @param {Scene} scene
 * @param {number} seat
 */
export function portrait(scene, seat, answered = false) {
  const place = placeOf(scene, seat);
  const dead = place?.alive === false;
  const face = place?.card ?? place?.role;
  return h(
    "span.portrait",
    { key: `${seat} ${face?.id}`, "data-dead": dead, "data-shown": Boolean(place?.card) },
    face ? emblem(face.id) : avatar(seat, dead),
    h("span.number", {}, seat),
    answered && h("span.answered", { role: "img", "aria-label": _("answered") }, icon("check")),
  );
}

/**
 * All that is public about one player, in parts for a page to lay out.
 * @param {Scene} scene
 * @param {Wire.Sitter} sitter
 * @param {number} me
 */
export function playerParts(scene, sitter, me = 0) {
  const { room, public: screen } = scene;
  const { seat } = sitter;
  const [place, moment] = [placeOf(scene, seat), momentOf(scene)];
  const dead = place?.alive === false;
  const ballot = moment?.ballots.find((it) => it.seat === seat);
  const part = moment?.kind === "accusation" && partIn(moment, seat);
  const answered = screen.asks.some((ask) => ask.answered?.includes(seat));
  const asked = screen.asks.some((ask) => ask.seats.length === 1 && ask.seats[0] === seat && !ask.aside);
  const what = [
    screen.table.over && place?.card ? "" : place?.role?.name,
    place?.card?.name,
    dead ? _("dead") : sitter.device === "bots" && _("bot"),
    seat === me && _("you"),
    ...helps(room, sitter),
  ];
  const marks = [
    place?.won && h("span.tag.gold", {}, _("won")),
    part && h("span.tag.part", { "data-part": part }, PARTS[part]),
    ballot && !ballot.at && vote(ballot),
    place?.note && h("span.tag.light", {}, place.note),
    (sitter.gone || sitter.away) && h("span.tag.light", {}, sitter.gone ? _("gone") : _("away")),
    room.rematch && sitter.wants_rematch && h("span.tag", {}, _("ready")),
  ];
  return {
    props: {
      "data-dead": dead,
      "data-me": seat === me,
      "data-lit": asked || place?.won,
      "data-subject": moment?.seat === seat && moment.kind !== "news",
    },
    portrait: portrait(scene, seat, answered),
    name: h("bdi.name", {}, nameOf(room, seat)),
    what: h("small", {}, dotted(...what)),
    pointsAt: ballot?.at ?? 0,
    pointing: ballot?.at && pointing(nameOf(room, ballot.at)),
    marks,
    things: screen.table.over ? [] : (place?.things ?? []),
  };
}

/**
 * Whose phone a player is on, and whether they have more time.
 * @param {Wire.Room} room
 * @param {Wire.Sitter} sitter
 */
export function helps(room, { seat, phone_of: owner, time }) {
  // Translators: a tag on a player who shares the phone of this other player.
  const sharing = owner > 0 && owner !== seat && _("phone: {name}", { name: apart(nameOf(room, owner)) });
  return [sharing, time > 100 && TIMES[time]];
}

/**
 * @param {Wire.Moment} accusation
 * @param {number} seat
 */
function partIn({ seat: accused, accusers }, seat) {
  if (seat === accused) return "accused";
  return seat === accusers[0] ? "accuses" : accusers.includes(seat) && "seconds";
}

/** @param {Wire.Ballot} ballot */
function vote({ vote }) {
  const sign = vote !== "none" && icon(vote === "yes" ? "thumb" : "cross");
  return h("span.tag.ballot", { "data-vote": vote }, sign, VOTES[vote]);
}

/** @param {string} name */
function pointing(name) {
  const arrow = h("span", { role: "img", "aria-label": _("points at") }, icon("arrow"));
  return h("span.pointing", {}, arrow, " ", h("bdi", {}, name));
}

/**
 * @param {Scene} scene
 * @param {number} me
 */
export function players(scene, me = 0) {
  const { sitters } = scene.room;
  const items = sitters.map((sitter) => {
    const { props, portrait, name, what, pointing, marks, things } = playerParts(scene, sitter, me);
    const held = things.map((face) => h("span.tag.thing", {}, emblem(face.id), face.name));
    const about = [name, [what, pointing, h("span.tags", {}, marks, held)]];
    const boxes = about.map((part) => h("span.about", { "data-fit": true }, part));
    return h("li", { key: sitter.seat }, h("div.player", props, portrait, boxes));
  });
  const long = sitters.some(({ name }) => LONG_WORD.test(name));
  return [
    h("ol.players", { "aria-label": _("The players"), "data-long": long }, items),
    paragraph(".faint.centred", watchers(scene.room)),
  ];
}

/** @param {Wire.TableView} table */
export function tracks(table) {
  return table.tracks.length > 0 && h("ul.tracks", {}, table.tracks.map(track));
}

/** @param {Wire.Track} track */
function track({ id, face, value, length }) {
  const pips = Array.from({ length }, (_, place) => h("i", { "data-lit": place < value }));
  return h(
    "li.track",
    { key: id },
    emblem(face.id),
    h("b", {}, face.name),
    h("span.pips", { role: "img", "aria-label": _("{value} of {length}", { value, length }) }, pips),
  );
}

/**
 * The cards and piles in the middle, each of which opens to its text.
 * @param {Wire.TableView} table
 */
export function inPlay(table) {
  return table.in_play.map(({ face, label }) =>
    fold(
      `${face.id} ${face.name}`,
      [emblem(face.id), labelled(face.name, label !== face.name && label)],
      paragraph("", face.text),
      sourceOf(face),
    ),
  );
}

/**
 * A page to read: a card's text, or a list of facts.
 * @param {Wire.Page} page
 */
export function readingPage({ title, text, corner, big, emblem: id }) {
  const heading = big ? [h("small", {}, title), h("b.big", {}, big)] : title;
  return h(
    "article.reading",
    { key: title },
    h("header", {}, id && emblem(id), h("h3", {}, heading)),
    text.split("\n").map((line) => paragraph("", line)),
    paragraph(".source", corner),
  );
}

/**
 * Where a card's text comes from, if that is given.
 * @param {Wire.CardFace} face
 */
export function sourceOf({ source }) {
  /** @type {Record<string, string>} */
  const sources = {
    printed: _("Source: printed"),
    partial: _("Source: partial"),
    "stand-in": _("Source: stand-in"),
  };
  return paragraph(".source", sources[source] ?? "");
}

/** @param {Wire.Room} room */
export function watchers({ waiting }) {
  return waiting.length > 0 && _("Watching, and waiting for a seat: {names}", { names: listed(waiting) });
}
