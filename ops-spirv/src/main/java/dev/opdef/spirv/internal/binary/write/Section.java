package dev.opdef.spirv.internal.binary.write;

/** The parts of a binary, in the order that they must have. */
enum Section {
  CAPABILITIES,
  IMPORTS,
  MEMORY_MODEL,
  ENTRY_POINTS,
  EXECUTION_MODES,
  STRINGS,
  NAMES,
  DECORATIONS,
  GLOBALS,
  DECLARATIONS,
  FUNCTIONS,
  GRAPH_ENTRY_POINTS,
  GRAPHS
}
