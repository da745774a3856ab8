// As Visual C++ 6 had it, with no namespace.
#pragma once
#include <fstream>
#include <iostream.h>
using std::fstream;
using std::ifstream;
using std::ios;
using std::ofstream;
