export { PalettePicker } from '../../ui/teach/palette-picker.tsx';
