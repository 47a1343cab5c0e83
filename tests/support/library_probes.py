"""Uses of the standard library that a trimmed Python could break, each with what it should give."""

PROBES = {
    "import inspect\nr = str(inspect.signature(lambda a, b=2: 0))": "(a, b=2)",
    "import typing\n@typing.runtime_checkable\nclass P(typing.Protocol):\n x: int\n"
    "class A:\n x = 1\nr = isinstance(A(), P)": "True",
    "import asyncio\nasync def f():\n await asyncio.sleep(0.01)\n return 7\nr = f()": "7",
    "import js\nasync def f():\n return await js.Promise.resolve(8)\nr = f()": "8",
    "r = '한글'.encode('euc-kr').hex()": "c7d1b1db",
    "r = bytes.fromhex('93fa967b').decode('shift_jis')": "日本",
    "r = '中文'.encode('gbk').hex() + '中文'.encode('big5hkscs').hex()": "d6d0cec4a4a4a4e5",
    "r = '日本'.encode('iso2022_jp').hex()": "1b2442467c4b5c1b2842",
    "r = 'é'.encode('cp1252').hex() + 'ü.de'.encode('idna').decode()": "e9xn--tda.de",
    "import datetime\nr = datetime.datetime.strptime('3 May 2020', '%d %B %Y').month": "5",
    "r = divmod(10**9000, 10**4400)[1]": "0",
    "import ast\nr = ast.unparse(ast.parse('1+2'))": "1 + 2",
    "import ast\nr = ast.get_docstring(ast.parse('\"a\"'))": "a",
    "from decimal import Decimal\nr = Decimal('0.1') * 3": "0.3",
    "import statistics\nr = statistics.stdev([1, 3, 5])": "2.0",
    "import sqlite3\nr = sqlite3.connect(':memory:').execute('select 2').fetchone()": "(2,)",
    "import xml.etree.ElementTree as T\nr = T.fromstring('<a><b/></a>').find('.//b').tag": "b",
    "import tomllib\nr = tomllib.loads('a = 1')": "{'a': 1}",
    "import lzma, bz2, gzip\nr = {m.decompress(m.compress(b'a')) for m in (lzma, bz2, gzip)}": (
        "{b'a'}"
    ),
    "import ctypes\nclass S(ctypes.Structure):\n _fields_ = [('a', ctypes.c_int)]\n"
    "r = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_int)(lambda n: n + 1)(S(3).a)": "4",
    "import logging\nlogging.getLogger('a').debug('b')\nr = logging.DEBUG": "10",
    "import importlib.resources as R\nr = R.files('json').name": "json",
    "import tempfile, shutil, pathlib\nd = pathlib.Path(tempfile.mkdtemp())\n"
    "(d / 'a').write_text('b')\nr = pathlib.Path(shutil.copy(d / 'a', d / 'c')).read_text()": "b",
    "import unicodedata, uuid\nr = unicodedata.name('가'), uuid.uuid4().version": (
        "('HANGUL SYLLABLE GA', 4)"
    ),
    "import sysconfig\nr = sysconfig.get_config_var('SIZEOF_INT')": "4",
    "import dataclasses, pprint\nr = pprint.pformat(dataclasses.make_dataclass('A', 'x')(1))": (
        "A(x=1)"
    ),
}
