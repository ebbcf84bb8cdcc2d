package dev.opdef.processor.model;

import java.util.List;
import java.util.Optional;

/**
 * What an op, a type or an attribute tells the reference alone.
 *
 * @param written its syntax, if it or its hand-written parser describes that
 */
public record Notes(Optional<WrittenModel> written, List<Statement> statements) {}
