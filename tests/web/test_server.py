"""The address that the server announces."""

from unittest import mock

import pytest

from cluewise.web import server


@pytest.mark.parametrize(("host", "shown"), [("0.0.0.0", "127.0.0.1"), ("::", "[::1]")])
def test_a_server_on_every_address_names_one_that_it_listens_on(host, shown):
    listen, announce = mock.MagicMock(), mock.Mock()
    listen().__enter__().getsockname.return_value = host, 8000
    with mock.patch.multiple(
        server, _listen=listen, _Server=mock.DEFAULT, _share_free_memory=mock.DEFAULT
    ):
        server.serve(host, 8000, (), announce)
    announce.assert_called_once_with(f"http://{shown}:8000/", False)
