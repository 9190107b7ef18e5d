import pytest

from felek.system.processes import SPAWN, Inbox


def test_a_death_ends_the_wait_even_if_the_pipe_stays_open():
    """As on Windows, when a process dies before it has taken over its end of the pipe."""
    inlet, outlet = SPAWN.Pipe(duplex=False)
    process = SPAWN.Process(target=int)
    process.start()
    with inlet, outlet:
        with pytest.raises(EOFError):
            Inbox(inlet, process).wait(60)
        outlet.send("last words")
        assert Inbox(inlet, process).wait(60)
    process.join()
