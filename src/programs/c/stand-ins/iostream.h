// As Visual C++ 6 had it, with no namespace.
#pragma once
#include <iostream>
using std::cerr;
using std::cin;
using std::cout;
using std::endl;
