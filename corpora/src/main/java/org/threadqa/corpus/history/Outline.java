package org.threadqa.corpus.history;

/**
 * The start of what a message says and of what it quotes, which is all that threading reads.
 *
 * @param own its writer's lines
 * @param quote the lines of the outermost quote, without their marks
 * @param attribution the lines that introduce that quote, or empty
 * @param interleaved whether own lines follow quoted ones
 */
public record Outline(String own, String quote, String attribution, boolean interleaved) {}
