"""Whole evenings in our languages, and tables whose phones, pods and voice differ."""

import json
import re
from functools import partial
from itertools import product

import pytest

from controller.config.settings import Settings
from controller.evening.language_notes import language_notes
from controller.games.phrases import every_line, every_phrase
from controller.games.werewolf.lobby_words import IN_SHORT
from controller.games.werewolf.night_words import OPEN_EYES
from controller.languages import Languages
from controller.storage import Store
from controller.table.observer import Observer
from controller.voice import voices
from controller.voice.clips import SHIPPED_CLIPS
from controller.wording import language_notes as notes
from controller.wording import screens
from engine.messages import Language, Message
from hardware.phones.messages import ShowLeague
from hardware.pods.font import can_draw, spell
from hardware.pods.screen import Screen
from hardware.pods.screen import words as pod_words
from sim.plan import Plan
from sim.table import SimTable
from tests.controller.rig import plan
from tests.controller.test_made_up_language import EVENINGS, OWN, Everything, texts_in
from wolfmoot.recap.page import Page
from wolfmoot.recap.retell import retell
from wolfmoot.recap.terminal_recap import recap

# Words that Chinese writes in Latin letters too.
LATIN_IN_CHINESE = re.compile("|".join([*sorted(OWN, key=len)[::-1], r"Wolfmoot|Wi-Fi|USB|CSV|http\S+|VPN"]))
FRENCH_CALLED = Settings(language="fr", rules={"werewolf": {"night": "called"}})


@pytest.fixture
def in_english(monkeypatch):
    """The messages that a language other than English has been asked for, and lacked."""
    lacked, forms = set(), Language._forms

    def watched(language, message, n):
        if language.entries and message.key not in language.entries:
            lacked.add(message.key)
        return forms(language, message, n)

    monkeypatch.setattr(Language, "_forms", watched)
    return lacked


def both_recaps(store, language):
    tale = retell(store.latest(), store.latest_journal())
    assert f'<html lang="{language.code}">' in Page(tale, language).html()
    return [line.plain for line in recap(tale, language)]


@pytest.mark.parametrize("evening", ["werewolf-together", "mercia-together", "mercia-box"])
@pytest.mark.parametrize("code", ["de", "es", "fr", "zh"])
@pytest.mark.long
def test_a_whole_game_has_no_english_left(make_table, monkeypatch, in_english, code, evening):
    game, seats, _, dealing, options = EVENINGS[evening]
    settings = Settings(language=code, rules={game.partition("-")[0]: options})
    kinds = "phones" if code == "zh" else "phones,pods"
    table = make_table(Plan(game, seats, kinds, dealing=dealing, briefing=True, seed=2), settings)
    seen = Everything(table, monkeypatch)
    table.until("rematch", seconds=4 * 3600)
    texts = {*seen.all_texts(), *both_recaps(table.store, table.sim.languages.table)}
    assert in_english == set()
    assert [text for text in texts if re.search(r"[{}|]|@[\w-]+=", text)] == []
    if code == "zh":
        assert [text for text in texts if re.search("[A-Za-z]{2}", LATIN_IN_CHINESE.sub("", text))] == []


@pytest.mark.parametrize("game", ["werewolf", pytest.param("mercia", marks=pytest.mark.long)])
def test_a_game_stored_in_french_goes_on_in_chinese_and_is_retold_in_german(make_table, tmp_path, game):
    def table_in(code, **more):
        again = Plan(game, 7, "phones", dealing="table", seed=1, **more)
        return make_table(again, Settings(language=code), Store.open(tmp_path, threaded=False))

    first = table_in("fr")
    first.until(lambda: first.phase == "day 2")
    first.wait(20)
    lines = len(first.phone(1).screen.public.log)
    first.close()
    second = table_in("zh", resume=True)
    second.until("rematch")
    log = [entry.text for entry in second.phone(1).screen.public.log]
    assert len(log) > lines > 2
    assert [it for it in log if re.search("[A-Za-zé]{2}", LATIN_IN_CHINESE.sub("", it))] == []
    retold = "\n".join(both_recaps(second.store, Languages("de").table))
    assert "Nacht 1" in retold and "Tag 2" in retold and not re.search("Nuit|[一-龥]", retold)


def test_each_page_has_its_own_language_and_the_board_has_the_tables(make_table):
    table = make_table(plan(table="phones", dealing="table", laptop=True), Settings(language="de"))
    table.until("accuse")
    table.without_bots()
    other_host = table.open_page(table.sim.phones.host_page)
    pages = [*map(table.phone, (1, 2, 3, 4)), table.board_page, table.host_page, other_host]
    for page, language in zip(pages, ("fr", "zh-CN", "en", "tlh", "fr", "", "es"), strict=True):
        page.language = language
        table.do(page.open)
    table.put_on_trial(*table.sim.asking("accuse").seats[:3])
    titles = [page.screen.room.title for page in pages]
    codes = ("fr", "zh", "en", "de", "de", "de", "es")
    assert titles == [table.sim.languages[it].text(Message("Werewolf", context="game")) for it in codes]
    assert len({page.screen.public.log[-1].text for page in pages}) == len(set(titles)) == 5

    table.send(other_host, ShowLeague(id=1, language="es"))
    league, _ = table.sim.phones.driver.downloads.find(other_host.screen.league.json)
    assert table.sim.languages["es"].text(Message("All games")) in texts_in(json.loads(league))


class Drawn(Observer):
    def __init__(self):
        self.titles = set()

    def drawn(self, pod, screen):
        self.titles.add(screen.corner)


@pytest.mark.parametrize(("code", "corner"), [("fr", "Jour 1"), ("zh", "Day 1")])
def test_pods_that_lack_a_script_show_english_and_the_host_is_told(make_table, caplog, code, corner):
    table = make_table(plan(table="pods,phones", laptop=True), Settings(language=code))
    table.sim.watch(drawn := Drawn())
    table.wait(0.1)
    note = table.sim.languages.table.text(notes.PODS_IN_ENGLISH)
    assert (note in table.host_page.screen.language_notes) == ("Pods cannot" in caplog.text) == (code == "zh")
    table.until("accuse")
    assert corner in drawn.titles


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_a_pod_has_every_character_of_a_language_and_one_row_for_the_keys_of_any_pick(code):
    """With two rows, a pod on which a choice is barred would have another shape than the next."""
    language = Languages(code).table
    assert can_draw(language.letters()) and spell("¿Sí? ¡No!") == "¿Sí? ¡No!"
    for yes, no in product((screens.PICK, screens.CHANGE, screens.BARRED), (screens.BACK, screens.INFO)):
        arrows, yes, no = map(language.text, (screens.MOVE, yes, no))
        drawn = pod_words(Screen(arrows=arrows, yes=yes, no=no, signs=True))
        assert len(drawn.splitlines()) == 1 and "…" not in drawn, drawn


def words_heard(table):
    """For each line, its caption and the clips that were played, less the sounds."""
    spoken = ((it.caption, it.phrases.strip().splitlines()) for it in table.speeches)
    return [(caption, [it for it in clips if not it.startswith("[")]) for caption, clips in spoken if caption]


def played_to_the_first_day(make_table, night, languages, shows_captions=True, kinds="phones"):
    settings = Settings(rules={"werewolf": {"night": night}})
    table = make_table(plan(table=kinds), settings, table=partial(SimTable, languages=languages))
    table.sim.board.shows_captions = shows_captions
    table.until("accuse")
    return table


def test_with_no_voice_a_night_together_has_captions_and_chimes_and_takes_as_long(make_table, caplog):
    french, english = (played_to_the_first_day(make_table, "together", Languages(it)) for it in ("fr", "en"))
    assert not any(clips for _, clips in words_heard(french))
    assert "[dawn]" in "".join(it.phrases for it in french.speeches)
    assert [it.t for it in french.speeches] == [it.t for it in english.speeches]
    assert "run: wolfmoot voice --language fr" in caplog.text


def test_with_no_voice_a_called_night_is_english_until_eyes_are_open_again(make_table):
    heard = words_heard(played_to_the_first_day(make_table, "called", Languages("de")))
    aloud = [place for place, (_, clips) in enumerate(heard) if clips]
    assert aloud == list(range(aloud[0], aloud[-1] + 1)) and aloud[0] > 0 and aloud[-1] < len(heard) - 1
    assert "Everyone, close your eyes." in heard[aloud[0]][1]
    assert "Everyone, open your eyes." in heard[aloud[-1]][1] and "Augen" in heard[aloud[-1]][0]


def test_a_pause_that_cuts_the_dawn_short_leaves_the_table_speaking_until_it_has_woken_everybody(make_table):
    table = make_table(plan(table="phones"), FRENCH_CALLED)
    table.hear(OPEN_EYES)
    table.wait(0.6)
    dawn = len(words_heard(table))
    table.from_the_menu("go-on")
    table.until("accuse")
    spoken = [clips for _, clips in words_heard(table)[dawn:]]
    woken = next(place for place, clips in enumerate(spoken) if "Everyone, open your eyes." in clips)
    assert woken > 0 and all(spoken[:woken]) and not any(spoken[woken + 1 :])


def test_a_game_that_is_ended_before_everybody_is_woken_is_the_last_of_the_english(make_table):
    table = make_table(plan(table="phones"), FRENCH_CALLED)
    table.hear(OPEN_EYES)
    table.wait(0.6)
    table.from_the_menu("end")
    table.menu("sure", "end")
    table.wait(30)
    spoken = [clips for _, clips in words_heard(table)]
    ended = next(place for place, clips in enumerate(spoken) if "The game is ended." in clips)
    assert spoken[ended + 1 :] and not any(spoken[ended + 1 :])


@pytest.mark.parametrize(
    ("moment", "last_words"),
    [
        ("seer", "Everyone, open your eyes."),
        ("accuse", "Open my page on your phones, and you will have your seats back."),
    ],
)
def test_after_a_restart_the_table_speaks_until_it_knows_that_eyes_are_open(
    make_table, tmp_path, moment, last_words
):
    first = make_table(plan(table="phones"), FRENCH_CALLED, Store.open(tmp_path, threaded=False))
    first.until(moment)
    first.close()
    table = make_table(plan(table="phones", resume=True), FRENCH_CALLED, Store.open(tmp_path, threaded=False))
    table.until("accuse")
    spoken = [clips for _, clips in words_heard(table)]
    last = next(place for place, clips in enumerate(spoken) if last_words in clips)
    assert last > 0 and all(spoken[:last]) and spoken[last + 1 :] and not any(spoken[last + 1 :])


def test_every_line_that_wakes_the_whole_table_for_the_day_says_that_it_does():
    waking = [
        it for it in every_line() if re.search(r"(?i)everyone, open your eyes\.|open them\.", it.english)
    ]
    assert len(waking) >= 8 and {it for it in every_line() if it.opens_eyes} == set(waking)


def test_with_no_voice_and_nowhere_to_read_captions_the_table_speaks_english(make_table):
    table = played_to_the_first_day(make_table, "called", Languages("de"), False, "buttons")
    assert all(clips for _, clips in words_heard(table))
    assert notes.ALL_IN_ENGLISH in language_notes(table.sim._running)


@pytest.mark.parametrize("lacks_a_call", [False, True])
def test_a_recorded_language_is_spoken_and_a_call_that_it_lacks_is_english(
    make_table, tmp_path, monkeypatch, lacks_a_call
):
    monkeypatch.setattr(voices, "usual_folder", lambda sim: tmp_path / "nowhere")
    languages = Languages("de", tmp_path)
    recorded = [it for it in every_phrase(languages.table) if not (lacks_a_call and "Werwölfe" in it)]
    (folder := tmp_path / "voices" / "de").mkdir(parents=True)
    (folder / "manifest.json").write_text(json.dumps({it: ["german.opus", 700] for it in recorded}))
    table = played_to_the_first_day(make_table, "called", languages)
    clips = {clip for _, clips in words_heard(table) for clip in clips}
    assert "german.opus" in clips and all(it in SHIPPED_CLIPS.manifest for it in clips - {"german.opus"})
    assert ("Werewolves, close your eyes." in clips) == (len(clips) > 1) == lacks_a_call
    told = [note.english for note in language_notes(table.sim._running)]
    assert told == [notes.SOME_LINES_UNRECORDED.english] * lacks_a_call


def test_gentle_english_is_spoken_from_our_clips(make_table, caplog):
    table = make_table(Plan(seats=7, briefing=True, seed=1), Settings(language="en-gentle"))
    table.until("rematch")
    heard = words_heard(table)
    spoken = " ".join(clip for _, clips in heard for clip in clips)
    assert all(clips for _, clips in heard) and "is banished" in spoken and " hang" not in spoken
    assert caplog.text == ""


def test_a_corrected_gentle_line_that_must_be_heard_is_said_as_our_gentle_one(make_table, tmp_path, caplog):
    (tmp_path / "languages").mkdir()
    correction = 'msgid "Wolves kill by night. By day, you vote to hang them."\nmsgstr "Send them home."'
    (tmp_path / "languages" / "en-gentle.po").write_text(correction)
    table = played_to_the_first_day(make_table, "called", Languages("en-gentle", tmp_path), False, "buttons")
    table.do(lambda: table.sim._running.narrator.start(IN_SHORT))
    assert words_heard(table)[-1] == (
        "Send them home.",
        ["Wolves kill by night. By day, you vote to banish them."],
    )
    assert caplog.text.count("Some lines are not recorded") == 1
