#pragma once

/// Marks a hot function, which is then also compiled for wider instructions.
#if defined(__x86_64__) && !defined(__clang__)
#define LISTREADER_VECTORIZED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define LISTREADER_VECTORIZED
#endif
