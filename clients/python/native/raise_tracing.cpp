#include "native/raise_tracing.hpp"

namespace pgnlint::python {

#if PY_VERSION_HEX < 0x030C0000
namespace {

PyObject* raise_watch = nullptr;  // Its module keeps it alive.

int tell_of_raise(PyObject* /*tracer*/, PyFrameObject* /*frame*/, int event, PyObject* argument) {
  if (event != PyTrace_EXCEPTION) return 0;
  PyObject* result = PyObject_CallFunctionObjArgs(raise_watch, Py_None, Py_None, PyTuple_GetItem(argument, 1), nullptr);
  Py_XDECREF(result);
  return result != nullptr ? 0 : -1;
}

}  // namespace

void trace_raises(nanobind::handle watch) {
  raise_watch = watch.ptr();
  for (PyThreadState* thread = PyInterpreterState_ThreadHead(PyInterpreterState_Get()); thread != nullptr;
       thread = PyThreadState_Next(thread)) {
    const bool is_free = thread->c_tracefunc == nullptr || thread->c_tracefunc == tell_of_raise;
    if (is_free && _PyEval_SetTrace(thread, watch.is_none() ? nullptr : tell_of_raise, nullptr) != 0)
      throw nanobind::python_error();
  }
}
#else
void trace_raises(nanobind::handle /*watch*/) {}
#endif

}  // namespace pgnlint::python
