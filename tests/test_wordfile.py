import gzip

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import cluewise

PLAIN = {"crane": 1, "käfig": 1, "slate": 1}
WEIGHTED = {"crane": 1200, "käfig": 0, "slate": 3}


@pytest.fixture
def read(tmp_path):
    def read(content, **options):
        path = tmp_path / "words"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return cluewise.read_words(path, **options)

    return read


@pytest.mark.parametrize(
    "content",
    [
        "crane\nkäfig\nslate",
        "CRANE\r\nKÄFIG\r\nSlate\r\n",
        "crane\rka\u0308fig\rslate\r",
        *(
            "crane\nkäfig\nslate\n".encode(name)
            for name in ["utf-8-sig", "utf-16", "utf-16-be", "latin-1"]
        ),
        gzip.compress("crane\nkäfig\nslate\n".encode(), mtime=0),
        "# mine\n\n  crane  # a bird\n\nkäfig\u00a0\n\u200bslate\n",
        "\"crane\",\n'käfig',\n“slate”,\n",
        "crane, käfig, slate\n",
        '```json\n// mine\n["crane", "käfig", "slate"]\n```\n',
        '["crane", "KÄFIG", "slate"]',
        gzip.compress('["crane", "käfig", "slate"]'.encode(), mtime=0),
    ],
)
def test_the_same_words_without_remark(read, content):
    assert read(content) == cluewise.WordFile(PLAIN, ())


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("word\ncrane\nkäfig\nslate\n", "skipped the heading: line 1 ('word')"),
        ("My word list\n\nWord\ncrane\nkäfig\nslate\n", "line 1 ('My word list') and line 3"),
        ("Favourites\ncrane\nkäfig\nslate\n", "skipped the heading: line 1"),
        ("crane\nkäfig\nCrane\nslate\n", "repeats, keeping the largest weight: line 3"),
        ("crane\nisn't\nkäfig\nice cream\nslate\n", 'not a word: line 2 ("isn\'t") and line 4'),
        ("words,meaning\ncrane,bird\nkäfig,cage\nslate,rock\n", "skipped the heading: line 1"),
        (",0\n0,crane\n1,käfig\n2,slate\n", "line 1"),
    ],
)
def test_what_is_skipped_is_reported(read, content, note):
    found = read(content)
    assert found.weights == PLAIN
    assert len(found.notes) == 1
    assert note in found.notes[0]


def test_a_header_that_could_be_a_word_is_kept_with_a_warning(read):
    found = read("words\ncrane\n")
    assert list(found.weights) == ["words", "crane"]
    assert "kept line 1 ('words')" in found.notes[0]


@pytest.mark.parametrize(
    "content",
    [
        *(f"crane{sign}1200\nkäfig{sign}0\nslate{sign}3\n" for sign in [" ", "\t", ",", ";", ", "]),
        "crane 1200\nkäfig,0\nslate;3\n",
        "words,count\ncrane,1200\nkäfig,0\nslate,3\n",
        'Export of May;\nsep=;\nWort;Gewicht\n"crane";"1.200,00"\nkäfig;0,0\n;\nslate;3,0\n',
        "Lists,2026,\nAll,About,Mine\nword,,weight\ncrane,,1200\nkäfig,,0\nslate,,3\nTotal,,1203\n",
        ",word,weight\n,crane,1200\n,käfig,0\n,slate,3\n",
        "rank,weight,word\n1,1200,crane\n2,0,käfig\n3,3,slate\n",
        "crane\t1 200\nkäfig\t0\nslate\t3.0\n",
        "crane 1.2e3\nkäfig 0\nslate 3\n",
        '{"crane": 1200, "käfig": 0, "slate": 3}',
        '[["crane", 1200], ["käfig", 0], {"word": "slate", "weight": 3}]',
    ],
)
def test_weights(read, content):
    assert read(content).weights == WEIGHTED


def test_columns_in_doubt_are_named(read):
    assert read("word,number\ncigar,0\nrebut,1\n").weights == {"cigar": 1, "rebut": 1}
    assert read("word,rank,uses\ncigar,1,9\nrebut,2,7\n").notes[1].endswith("'uses' as the weights")
    assert "skipped the other text" in read("crane,bird\nslate,rock\n").notes[0]


def test_turkish_capitals(read):
    assert list(read("KİTAP\nKIZAK\n").weights) == ["kitap", "kızak"]
    assert list(read("İzmir\nIndex\n").weights) == ["izmir", "index"]


def test_a_weight_may_be_left_out(read):
    assert read("crane\nslate 5\nmoist\n").weights == {"crane": 1, "slate": 5, "moist": 1}
    assert read("crane 2\nslate\nmoist 3\n").weights == {"crane": 2, "slate": 1, "moist": 3}


def test_other_alphabets(read):
    assert read("0123\n4567\n").weights == {"0123": 1, "4567": 1}
    assert read("code,weight\n0123,2\n4567,1000\n").weights == {"0123": 2, "4567": 1000}
    assert list(read("一石二鳥\n一期一会\n").weights) == ["一石二鳥", "一期一会"]
    assert list(read("cañón\ncan\u0303o\u0301n\n").weights) == ["cañón"]
    assert list(read("cañón\n", fold_accents=True).weights) == ["canon"]


def test_a_dictionary_of_mixed_lengths(read):
    dictionary = "a\ncat\ncrane\ndog\nslate\nunimaginatively\n"
    assert list(read(dictionary, length=3).weights) == ["cat", "dog"]
    with pytest.raises(cluewise.FormatError, match=r"2 of 3 letters from line 2 .*--length"):
        read(dictionary)
    with pytest.raises(cluewise.FormatError, match="lengths found are 1, 3, 5 and 15"):
        read(dictionary, length=4)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (" \n", "is empty"),
        ("word,weight\n", "no words"),
        ("It's true,\nisn't it?\nDon't ask.\n", "most of it is not words"),
        ("crane\nsla\0te\nmoist", "not a text file.*line 2 has the control character"),
        ("crane,slate,adieu\nabout,other,house\nbrick,stone,abcd\n", "differ in length"),
        ("crane,1,200\nslate,3\n", "thousands or a decimal"),
        ("word,weight\ncrane,1,200\nslate,3\nmoist,4\n", "thousands or a decimal"),
        ("# only a comment\n", "no words"),
        ("crane 1\nslate 0.5\n", "line 2: the weight '0.5' is not a whole number"),
        ("crane -1\n", "line 1: the weight '-1'"),
        ("crane 1\nslate many\nmoist 2\n", "line 2: the weight 'many'"),
        ('crane,"1,200"\n', "thousands or a decimal"),
        ('["crane", null]', "item 2"),
        ('["crane", ', "starts like JSON"),
        (b"PK\x03\x04...", "save it as CSV"),
        ("abcdefghijkl\n", "2 to 10"),
    ],
)
def test_what_cannot_be_read_names_its_cause(read, content, message):
    with pytest.raises(cluewise.CluewiseError, match=message):
        read(content)


def test_a_file_that_unpacks_past_the_limit_is_refused(read):
    with pytest.raises(cluewise.LimitError, match="64 MB"):
        read(gzip.compress(b"crane\n" * 12_000_000, compresslevel=1))


@settings(max_examples=400, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(content=st.binary(max_size=30) | st.text('abé12 \t\n\n,;"#[]{}:.-\u0301', max_size=40))
def test_any_file_gives_a_game_or_our_own_error(read, content):
    try:
        weights = read(content).weights
    except cluewise.CluewiseError:
        return
    assert cluewise.Game(cluewise.TILES, list(weights)).guesses == tuple(sorted(weights))


def test_a_formula_is_no_word(read):
    found = read('crane\n="moist"\n=sloth\n')
    assert list(found.weights) == ["crane", "moist"]
    assert "line 3 ('=sloth')" in found.notes[0]
