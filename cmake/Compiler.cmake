# Without fused multiply-add, every processor computes the same scores.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -ftree-vectorize -DNDEBUG")
if(CMAKE_UNITY_BUILD AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-subobject-linkage)  # it takes every source for a header
endif()
if(LISTREADER_WERROR)
  add_compile_options(-Werror)
endif()
if(LISTREADER_SANITIZE)
  add_compile_options(-fsanitize=${LISTREADER_SANITIZE} -fno-sanitize-recover=all -g1)
  add_link_options(-fsanitize=${LISTREADER_SANITIZE})
endif()
