// A number that the host writes into the PTX, so that the driver can drop the code that it rules out.
// The driver does not simplify a division by it, as it would one by a constant.
#pragma once
#include "layout.cuh"

#define SETTING(NAME) [] { u32 value; asm("mov.u32 %0, SETTING_" #NAME ";" : "=r"(value)); return value; }()
