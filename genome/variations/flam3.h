// The definitions of flam3's variations.
#pragma once

#include "genome/variations/angular.h"
#include "genome/variations/blur.h"
#include "genome/variations/complex.h"
#include "genome/variations/conformal.h"
#include "genome/variations/julia.h"
#include "genome/variations/radial.h"
#include "genome/variations/tiling.h"
#include "genome/variations/waves.h"
