/** Where the shipped model lies within `public/`, and so within a built extension. */
export const SHIPPED_MODEL = 'model/default.genrelens';
