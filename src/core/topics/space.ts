/** A sparse vector. Its dimensions rise. */
export interface Vector {
  dimensions: number[];
  weights: number[];
}

/** A collection under one retrieval model. Documents are known by their index. */
export interface Space {
  vectors: Vector[];
  /** An edge's weight in the similarity graph, from 0 to 1. */
  similarity(a: Vector, b: Vector): number;
  /** What k-means maximises over all clusters, from the squared length of a cluster's sum and its size. */
  cohesion(squaredSum: number, size: number): number;
}

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0, j = 0; i < a.dimensions.length && j < b.dimensions.length; ) {
    if (a.dimensions[i] < b.dimensions[j]) i++;
    else if (a.dimensions[i] > b.dimensions[j]) j++;
    else sum += a.weights[i++] * b.weights[j++];
  }
  return sum;
}

export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The length of a vector with these weights, or 1 where there is nothing to divide. */
export const lengthOf = (weights: readonly number[]): number =>
  Math.sqrt(weights.reduce((sum, weight) => sum + weight * weight, 0)) || 1;
