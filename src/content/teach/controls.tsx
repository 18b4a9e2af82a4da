export { TeachControls } from '../../ui/teach/controls.tsx';
