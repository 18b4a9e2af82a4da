import {
  BookOpen,
  Briefcase,
  Building2,
  Code,
  Download,
  GraduationCap,
  Heart,
  type IconNode,
  LifeBuoy,
  List,
  MapPin,
  MessagesSquare,
  Newspaper,
  Play,
  ShoppingBag,
  Star,
  Tag,
  TextAlignStart,
  TriangleAlert,
  User,
  Utensils,
  Wrench,
} from 'lucide';

/** The icons that a genre may wear, by the name that a palette file stores. */
export const GENRE_ICONS = {
  tag: Tag,
  text: TextAlignStart,
  newspaper: Newspaper,
  cap: GraduationCap,
  book: BookOpen,
  buoy: LifeBuoy,
  messages: MessagesSquare,
  bag: ShoppingBag,
  download: Download,
  building: Building2,
  user: User,
  list: List,
  play: Play,
  wrench: Wrench,
  utensils: Utensils,
  star: Star,
  heart: Heart,
  briefcase: Briefcase,
  code: Code,
  pin: MapPin,
  warning: TriangleAlert,
} satisfies Record<string, IconNode>;

export type IconName = keyof typeof GENRE_ICONS;

export const genreIcon = (name: string): IconNode =>
  Object.hasOwn(GENRE_ICONS, name) ? GENRE_ICONS[name as IconName] : Tag;
