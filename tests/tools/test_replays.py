from tests.support.command import pentarcade, serving


def test_what_sim_records_verifies_with_the_same_lines(tmp_path):
    played = pentarcade("sim", "powerbound", "--matches", 3, "--json", "--record", tmp_path / "a/b")
    files = [tmp_path / f"a/b/{seed}.replay" for seed in range(3)]
    files[1].write_bytes(b"\xef\xbb\xbf" + files[1].read_bytes().strip() + b"\r\n")  # by Notepad
    verified = pentarcade("verify", *files)
    assert (verified.returncode, verified.stdout) == (0, played.stdout)
    assert len(played.stdout.splitlines()) == 3

    files[0].write_text(files[0].read_text()[:100])
    verified = pentarcade("verify", files[0], tmp_path / "gone.replay", files[2])
    assert (verified.returncode, len(verified.stdout.splitlines())) == (1, 1)
    assert verified.stderr.splitlines() == [
        f"pentarcade: {files[0]}: it is cut short",
        f"pentarcade: {tmp_path / 'gone.replay'}: No such file or directory",
    ]


def test_a_seed_that_no_replay_holds_is_refused_as_it_is_recorded(tmp_path):
    played = pentarcade(
        "sim", "color-link", "--seed", 10**30 - 1, "--matches", 2, "--record", tmp_path
    )
    assert played.stderr.endswith("cannot be recorded: its seed has over 30 digits\n")
    assert pentarcade("verify", *tmp_path.iterdir()).returncode == 0


def test_an_authors_replay_needs_its_folder_and_can_be_watched(starter, tmp_path, visit):
    line = pentarcade("sim", starter, "--json", "--record", tmp_path).stdout
    file = tmp_path / "0.replay"
    assert "name that game's folder with --game" in pentarcade("verify", file, cwd=tmp_path).stderr
    assert "another game, sky" in pentarcade("verify", file, "--game", "powerbound").stderr
    with serving("watch", file, "--game", starter) as (address, _):
        player = visit(address.partition("/sky")[0])
        player.page.goto(address.replace("#", "?debug#"))
        player.ready().advance(10**6)
        player.wait("over")
        assert player.page.evaluate("arcade.digest()") in line
