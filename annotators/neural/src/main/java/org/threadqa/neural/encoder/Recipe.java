package org.threadqa.neural.encoder;

/**
 * How a network is fine-tuned.
 *
 * @param features how many numbers describe each row
 * @param scores how many numbers it gives each row, once from all that the row knows and once from
 *     its text alone
 * @param batch the excerpts of one step
 * @param encoderRate the peak learning rate of MiniLM's weights
 * @param headRate that of the new weights
 * @param dropout the share of activations set to zero
 * @param masking the share of word pieces that are hidden
 */
public record Recipe(
    int features,
    int scores,
    int epochs,
    int batch,
    double encoderRate,
    double headRate,
    double dropout,
    double masking,
    long seed) {}
