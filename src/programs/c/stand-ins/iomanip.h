// As Visual C++ 6 had it, with no namespace.
#pragma once
#include <iomanip>
using std::setfill;
using std::setw;
