"""Stands in for Pyodide's typed calls into JavaScript. It keeps the untyped one."""

from _pyodide_core import JsFuncSignature, js2py_default_call_result, py2js_default

no_default = object()
default_signature = JsFuncSignature(
    print, False, 0, (), (), py2js_default, (), (), (), py2js_default, js2py_default_call_result
)
