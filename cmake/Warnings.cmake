# Set per target, because ParaView's generated wrappers do not meet these warnings.
function(litho_enable_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wshadow
    $<$<BOOL:${LITHO_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()
